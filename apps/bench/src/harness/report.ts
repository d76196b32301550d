import type { Result } from './contest.ts'

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })

function withSpread(median: number, rounds: readonly number[]): string {
  return `${figure.format(median)} (${figure.format(Math.min(...rounds))} to ${figure.format(Math.max(...rounds))})`
}

/** A Markdown table of medians, with the slowest and fastest round of each. */
export function report(results: readonly Result[]): string {
  const rows = results.map(({ key, unit, ours, peer, peerName, ratio, target, rounds }) => [
    `\`${key}\``,
    unit,
    withSpread(ours, rounds.ours),
    withSpread(peer, rounds.peer),
    peerName,
    `${ratio.toFixed(2)}×`,
    target === undefined ? '' : `${target}×${ratio < target ? ', missed' : ''}`,
  ])
  const head = ['Key', 'Unit', 'Tessaline', 'Peer', 'Peer name', 'Ratio', 'Target']
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}
