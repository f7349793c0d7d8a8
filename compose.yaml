# One container on SQLite. Put the settings in .env, and a TLS proxy in front: see docs/deployment.md.
services:
  chinese-ten:
    build: .
    env_file:
      - path: .env
        format: raw  # Or Compose would take a $ in a password for a variable.
    environment:
      DATA_DIR: /data
      PORT: "8000"
    ports:
      - "127.0.0.1:8000:8000"
    volumes:
      - data:/data
    init: true
    restart: unless-stopped

volumes:
  data:
