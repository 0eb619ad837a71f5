# See ../fleets.md.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: ghould
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7777
          protocol: UDP
      health:
        periodSeconds: 5
        failureThreshold: 3
      # Keep these the same as GHOULD_MAX_PLAYERS and GHOULD_MAX_MATCHES.
      counters:
        players:
          count: 0
          capacity: 400
        matches:
          count: 0
          capacity: 200
      # An eviction would end every match on the server after the drain time.
      eviction:
        safe: Never
      template:
        spec:
          # Longer than GHOULD_DRAIN_SECONDS.
          terminationGracePeriodSeconds: 35
          # A Service named ghould would otherwise set GHOULD_PORT to a URL.
          enableServiceLinks: false
          containers:
            - name: ghould
              image: ghould:0.1.0  # as you have pushed it
              env:
                - {name: GHOULD_KEY_FILE, value: /etc/ghould/key}
                - {name: GHOULD_MAX_PLAYERS, value: "400"}
                - {name: GHOULD_MAX_MATCHES, value: "200"}
                - {name: GHOULD_DRAIN_SECONDS, value: "25"}
                - {name: GHOULD_THREADS, value: "1"}
                # For Prometheus. It is open to the cluster's network, and not on the node's address.
                - {name: GHOULD_ADMIN_BIND, value: 0.0.0.0}
              ports:
                - {name: admin, containerPort: 9777}
              # No CPU limit, since throttling would delay ticks.
              resources:
                requests: {cpu: "1", memory: 512Mi}
                limits: {memory: 512Mi}
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities:
                  drop: [ALL]
                seccompProfile:
                  type: RuntimeDefault
              # The whole folder: a subPath mount would not follow a change of key.
              volumeMounts:
                - {name: key, mountPath: /etc/ghould, readOnly: true}
          volumes:
            - name: key
              secret:
                secretName: ghould
