import { networkError } from './error.ts'

/** Reads the server's events until the stream ends. `onBytes` hears of heartbeats too. */
export async function readEvents(
  response: Response,
  onBytes: () => void,
  onEvent: (name: string, data: string) => void,
): Promise<void> {
  const reader = response.body?.getReader()
  const decoder = new TextDecoder()
  let partial = ''
  let name = ''
  while (reader) {
    const { done, value } = await reader.read().catch((cause) => {
      throw networkError(cause)
    })
    if (done) return
    onBytes()
    // Only the new text is searched, so a large result costs time in line with its size.
    const [first, ...others] = decoder.decode(value, { stream: true }).split('\n')
    const lines = [partial + first, ...others]
    partial = lines.pop() ?? ''
    for (const line of lines) {
      if (line.startsWith('event: ')) name = line.slice(7)
      else if (line.startsWith('data: ')) onEvent(name, line.slice(6))
    }
  }
}
