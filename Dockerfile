# The sample shop. docs/deployment.md has a shorter Dockerfile for an app of your own.
FROM node:24-slim AS build
WORKDIR /repository
COPY . .
RUN node tools/build.js @tessaline/shop...
RUN npm run pnpm -- --filter @tessaline/shop deploy --legacy --prod --ignore-scripts /tmp/shop \
  && cp -r apps/shop/dist /tmp/shop/

FROM node:24-slim
ENV NODE_ENV=production HOST=0.0.0.0 PATH=/shop/node_modules/.bin:$PATH
COPY --from=build --chown=node:node /tmp/shop /shop
WORKDIR /shop
USER node
EXPOSE 3000
CMD ["tessaline", "start"]
