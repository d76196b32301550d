# The sample shop. docs/deployment.md has a shorter Dockerfile for an app of your own.
FROM node:24-slim AS build
WORKDIR /repository
COPY . .
RUN node tools/build.js @tessaline/shop...
# The shop leaves the workspace, and installs the packages as any other app would.
RUN npm run pnpm -- --filter '@tessaline/shop^...' --filter '!./tools/*' \
  --filter '!@tessaline/contracts' --filter '!@tessaline/testing' pack --pack-destination /packed
RUN rm -r apps/shop/node_modules && mv apps/shop /shop
WORKDIR /shop
RUN npm pkg delete devDependencies && npm install --ignore-scripts /packed/*.tgz

FROM node:24-slim
ENV NODE_ENV=production HOST=0.0.0.0 PATH=/shop/node_modules/.bin:$PATH
COPY --from=build --chown=node:node /shop /shop
WORKDIR /shop
USER node
EXPOSE 3000
CMD ["tessaline", "start"]
