import { stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { ILoggerPort } from '@tessaline/core'
import type { FastifyInstance } from 'fastify'
import { notFoundHandler, pathOf } from '../problem.ts'

const NOT_A_PAGE = /^\/(?:api|health|_console)(?:\/|$)/
const HAS_EXTENSION = /\.[^/]*$/

/** Serves a folder, without its dotfiles. A page address that has no file gets `index.html`, for the page's router. */
export async function addStaticFiles(fastify: FastifyInstance, folder: string, log: ILoggerPort): Promise<void> {
  const root = resolve(folder)
  if (!(await stat(root).catch(() => undefined))?.isDirectory()) {
    log.warn('The folder of http.static does not exist yet, so its pages give 404', { folder: root })
  }
  const { send } = await import('@fastify/send')
  const options = { root, dotfiles: 'ignore' } as const

  fastify.get('/*', async (request, reply) => {
    const path = pathOf(request).slice(fastify.prefix.length)
    const isPage = request.headers.accept?.includes('text/html') || !HAS_EXTENSION.test(path)
    let file = await send(request.raw, path, options)
    if (file.type === 'directory') file = await send(request.raw, `${path}/index.html`, options)
    if (file.statusCode === 404 && isPage && !NOT_A_PAGE.test(path))
      file = await send(request.raw, '/index.html', options)
    if (file.type === 'directory' || [400, 403, 404].includes(file.statusCode)) {
      notFoundHandler(request, reply)
      return reply
    }
    return reply.code(file.statusCode).headers(file.headers).send(file.stream)
  })
}
