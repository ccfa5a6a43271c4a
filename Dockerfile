# The backend, which stores what visitors send. docs/deploying.md says how to run it.
# The first stage has git, which npm needs for a package that comes from a repository.
FROM node:24 AS install
WORKDIR /app
COPY . .
RUN npm ci --omit=dev --no-audit --no-fund

FROM node:24-slim
WORKDIR /app
COPY --from=install /app /app
RUN mkdir -p /data && chown node /data
USER node
ENV NODE_ENV=production SITE_DATABASE_URL=/data/submissions.db
VOLUME /data
EXPOSE 4001
ENTRYPOINT ["node", "bin/site.js"]
CMD ["backend", "--host", "0.0.0.0", "--port", "4001", "--site"]
