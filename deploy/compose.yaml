# Three replicas behind HAProxy on port 8080: docker compose -f deploy/compose.yaml up --build
name: shedsolve

x-hardened: &hardened
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  solver:
    <<: *hardened
    build: ..
    stop_grace_period: 15s
    deploy:
      replicas: 3
      resources:
        # The server sizes itself by these.
        limits: {cpus: "2", memory: 768M}

  balancer:
    <<: *hardened
    image: haproxy:2.6
    environment:
      FLEET_SERVICE: solver:8080
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    ports:
      - "8080:8080"
    depends_on:
      solver: {condition: service_healthy}
