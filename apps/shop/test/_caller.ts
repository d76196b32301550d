/** Calls one context of a running shop over plain HTTP. */
export function callerOf(url: string, context: string, token?: string) {
  async function send(path: string, body?: object, headers: Record<string, string> = {}) {
    const response = await fetch(`${url}/api/${context}/${path}`, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }), ...headers },
    })
    return { status: response.status, body: JSON.parse(await response.text()) }
  }

  async function dataOf(path: string, body?: object) {
    const answer = await send(path, body)
    if (answer.status !== 200) throw new Error(`${path} answered ${answer.status}: ${JSON.stringify(answer.body)}`)
    return answer.body.data
  }

  return {
    send,
    query: (path: string) => dataOf(path),
    command: (name: string, input: object) => dataOf(`command/${name}`, input),
    graph: (request: object) => dataOf('graph', request),
  }
}

export type Caller = ReturnType<typeof callerOf>
