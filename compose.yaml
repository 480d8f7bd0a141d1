# A lasting server with PostgreSQL. docs/hosting.md says how to start it and what goes in front.
services:
  cardwright:
    build: .
    command: ["--public-url", "${PUBLIC_URL:?Set PUBLIC_URL to the address that players will open}"]
    environment:
      CARDWRIGHT_DATABASE: postgresql://cardwright@database/cardwright
      PGPASSWORD: &password ${DATABASE_PASSWORD:?Set DATABASE_PASSWORD to a long random word}
    ports: ["127.0.0.1:8000:8000"]
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: cardwright
      POSTGRES_PASSWORD: *password
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # By TCP: while the image sets the database up, only its socket answers.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "cardwright"]
      interval: 5s
    restart: unless-stopped

volumes:
  database:
