export default defineConfig({
  contexts: { shop: { actor: 'gardener' }, kiosk: { public: true } },
  capabilities: { climateOf: async (town: string) => ({ zone: town.length }) },
})
