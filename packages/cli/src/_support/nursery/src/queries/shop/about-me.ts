export default defineQuery({
  name: 'about-me',
  input: z.object({}),
  async handler(_input, scope) {
    const { query, log, auth, headers } = scope
    log.info('A gardener looked in')
    const notices = await query.graph({ entity: 'notice', fields: ['text'], filters: { gardener_id: auth?.id ?? '' } })
    return { who: [auth?.id, auth?.type, auth?.email], gate: headers['x-gate'], notices, given: Object.keys(scope) }
  },
})
