# Finds a server for one new match. See ../fleets.md.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  selectors:
    - matchLabels:
        agones.dev/fleet: ghould
      gameServerState: Allocated
      counters:
        players:
          # An empty server may be on its way back to Ready.
          minCount: 1
          # Room for several matches, since the count lags behind those who are on their way.
          minAvailable: 32
        matches:
          minAvailable: 8
    - matchLabels:
        agones.dev/fleet: ghould
      gameServerState: Ready
