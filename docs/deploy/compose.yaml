# One server with a key. See ../container.md.
services:
  ghould:
    build: ../..
    image: ghould
    environment:
      GHOULD_KEY_FILE: /run/secrets/key
    secrets:
      - key
    ports:
      - 7777:7777/udp
    restart: unless-stopped
    # Longer than the 25 s that matches get after SIGTERM.
    stop_grace_period: 35s
    read_only: true
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

secrets:
  key:
    file: ${GHOULD_KEY_FILE:?set it to a file from `ghould keygen`}
