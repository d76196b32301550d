import reads, { MEAN_TARGET } from '../scenarios/reads.ts'
import type { Result } from './contest.ts'

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })

function withSpread(median: number, rounds: readonly number[]): string {
  return `${figure.format(median)} (${figure.format(Math.min(...rounds))} to ${figure.format(Math.max(...rounds))})`
}

function meanOfReads(results: readonly Result[]): string {
  const ratios = results.filter(({ key }) => reads.some((read) => read.key === key)).map(({ ratio }) => ratio)
  if (ratios.length !== reads.length) return ''
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length)
  return `\n\nThe reads' geometric mean is ${mean.toFixed(2)}×, and its target is ${MEAN_TARGET}×.`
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
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`)
  return lines.join('\n') + meanOfReads(results)
}
