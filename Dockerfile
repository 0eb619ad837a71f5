FROM debian:12-slim AS build
WORKDIR /src
COPY .cmake/packages.txt .cmake/
RUN apt-get update \
 && awk '$1 == "server" { print $2 }' .cmake/packages.txt \
  | DEBIAN_FRONTEND=noninteractive xargs apt-get install --yes --no-install-recommends
COPY . .
RUN cmake --preset release -DGHOULD_BUILD_CLIENT=OFF -DGHOULD_BUILD_TESTS=OFF \
 && cmake --build --preset release --target ghould ghould_levels \
 && cmake --install build/release --component server --strip --prefix /opt/ghould
# The packages that own the shared libraries which the server names.
RUN objdump -p /opt/ghould/lib/libghould_server.so | awk '$1 == "NEEDED" { print "*/" $2 }' \
  | xargs dpkg-query --search >owners.txt \
 && cut -d: -f1 owners.txt | sort -u >runtime-packages.txt

FROM debian:12-slim
COPY --from=build /src/runtime-packages.txt /usr/local/share/ghould/
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive xargs -a /usr/local/share/ghould/runtime-packages.txt \
    apt-get install --yes --no-install-recommends \
 && apt-get clean && rm -r /var/lib/apt/lists/* \
 && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin ghould
COPY --from=build /opt/ghould /usr/local
USER 10001:10001
# A published port does not reach loopback. The server refuses this address without --key-file or
# --open. The admin port stays on loopback, for the health check.
ENV GHOULD_BIND=0.0.0.0 GHOULD_ADMIN_PORT=9777
EXPOSE 7777/udp
HEALTHCHECK --interval=10s --timeout=8s CMD ["/usr/local/bin/ghould", "health"]
ENTRYPOINT ["/usr/local/bin/ghould", "serve"]
