ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /source
COPY deploy/packages.sh deploy/
RUN ["bash", "-ec", "source deploy/packages.sh; need_build_packages; install_missing"]
COPY . .
RUN cmake -S . -B build -DSHEDSOLVE_TESTS=OFF \
 && cmake --build build --target shedsolve --parallel "$(nproc)" \
 && strip build/shedsolve build/shedsolve-verify

FROM ${BASE}
RUN apt-get update \
 && apt-get install --yes --no-install-recommends libmicrohttpd12 libcjson1 libcsv3 \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/*
COPY --from=build /source/build/shedsolve /source/build/shedsolve-verify /usr/local/bin/
COPY deploy/healthcheck /usr/local/bin/healthcheck
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
ENV SHEDSOLVE_HOST=0.0.0.0 SHEDSOLVE_PORT=8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s CMD ["healthcheck"]
ENTRYPOINT ["shedsolve"]
CMD ["serve"]
