services:
  zorome:
    build: .
    env_file: .env
    environment:
      ZOROME_DATA: /data
      ZOROME_SYSTEMS: /opt/bcdice
      ZOROME_METRICS: "9464"
      PGPASSWORD: ${PGPASSWORD:-${POSTGRES_PASSWORD:-}}
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 10s

  # With `--profile postgres`. docs/docker.md has the two lines that .env then needs.
  postgres:
    profiles: [postgres]
    image: postgres:15
    environment:
      POSTGRES_USER: zorome
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped

volumes:
  data:
  postgres:
