# Plots the tables of `ghould-bench monsters` and `ghould-bench clients`.
# The caller sets `monsters`, `clients` and `picture` to file names.

set terminal pngcairo size 1100,420 font "sans,11"
set output picture
set multiplot layout 1,2
set logscale xy
set grid
set key bottom right
set ylabel "Milliseconds for a tick, on one thread"
set format xy "%g"
set yrange [0.002:200]
set style data linespoints
set style line 1 linecolor "#b2182b" linewidth 2 pointtype 7
set style line 2 linecolor "#ef8a62" linewidth 2 pointtype 5
set style line 3 linecolor "#666666" linewidth 2 pointtype 6
set datafile missing "-"
set arrow from graph 0, first 33.3 to graph 1, first 33.3 nohead dashtype 2
set label "A whole tick at 30 Hz" at graph 0.03, first 55

set xlabel "Monsters in one match"
plot monsters using 1:2 linestyle 1 title "ghould, the whole tick", \
     monsters using 1:3 linestyle 3 title "Tuned dtCrowd, moving only"

set xlabel "Clients, in matches of 4 with 8 monsters"
plot clients using 1:2 linestyle 1 title "ghould", \
     clients using 1:3 linestyle 2 title "ghould, with a key", \
     clients using 1:4 linestyle 3 title "A bare UDP loop"
