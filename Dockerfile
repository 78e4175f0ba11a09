FROM node:24-slim AS build
WORKDIR /source
COPY . .
# Shown by /health.
ARG COMMIT
RUN npm run release

FROM node:24-slim
WORKDIR /opt/skip-table
COPY --from=build /source/release .
RUN install -d -o node -g node -m 700 /data
ENV NODE_ENV=production PORT=5173 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 5173
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["node", "dist/main.js"]
