import type { Result } from './contest.ts'

const ROW = 26
const LEFT = 170
const WIDTH = 760
/** Pixels for each doubling of the ratio. */
const OCTAVE = 84
const LOWEST = 0.25
const TICKS = [0.25, 0.5, 1, 2, 4, 8, 16]

const xOf = (ratio: number): number => Math.round(LEFT + Math.log2(Math.max(ratio, LOWEST) / LOWEST) * OCTAVE)

/** The ratios as an SVG, on a logarithmic scale. Bars start where the two sides are level, and a tick marks the target. */
export function chart(results: readonly Result[]): string {
  const bottom = ROW * (results.length + 1)
  const grid = TICKS.map(
    (tick) => `<path d="M${xOf(tick)} ${ROW}V${bottom}" stroke="${tick === 1 ? '#626b7d' : '#e1e4ea'}"/>
<text x="${xOf(tick)}" y="${bottom + 16}" text-anchor="middle">${tick}×</text>`,
  )
  const bars = results.map(({ key, ratio, target }, index) => {
    const y = ROW * (index + 1) + 5
    const [from, to] = [xOf(Math.min(ratio, 1)), xOf(Math.max(ratio, 1))]
    const mark = target === undefined ? '' : `<path d="M${xOf(target)} ${y - 2}v20" stroke="#1b2130" stroke-width="2"/>`
    return `<text x="${LEFT - 10}" y="${y + 12}" text-anchor="end">${key}</text>
<rect x="${from}" y="${y}" width="${to - from}" height="16" fill="${ratio < (target ?? 1) ? '#e5b155' : '#7f8ff0'}"/>${mark}
<text x="${Math.max(to, xOf(target ?? 1)) + 6}" y="${y + 12}">${ratio.toFixed(2)}×</text>`
  })
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + ROW}" width="${WIDTH}" font-family="sans-serif" font-size="12" fill="#1b2130">
<title>Tessaline's speed as a multiple of its peer's</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="${LEFT}" y="16">Times the peer's speed. A black mark is the target.</text>
${[...grid, ...bars].join('\n')}
</svg>
`
}
