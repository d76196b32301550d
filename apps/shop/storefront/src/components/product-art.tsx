import type { ReactNode } from 'react'

const LIGHT = { fill: '#fff', opacity: 0.22 }
const DARK = { fill: '#000', opacity: 0.18 }
const HANDLE = { fill: 'none', stroke: 'currentColor', strokeWidth: 9, strokeLinecap: 'round' } as const
const CLAY = '#e9d9c3'
const LEAF = '#4c7355'
const INK = '#2a2622'

// Each drawing stands on y = 160 in a square of 200, and takes the product's colour as `currentColor`.
const DRAWINGS: Record<string, ReactNode> = {
  mug: (
    <>
      <path {...HANDLE} d="M126 94c34-6 34 46 0 42" />
      <path d="M58 76h70v70a14 14 0 0 1-14 14H72a14 14 0 0 1-14-14z" />
      <path fill={CLAY} d="M58 146h70a14 14 0 0 1-14 14H72a14 14 0 0 1-14-14z" />
      <rect {...LIGHT} x="66" y="86" width="7" height="50" rx="3.5" />
      <path {...HANDLE} strokeWidth="3" opacity=".35" d="M82 64c-8-9 8-13 0-24M103 64c-8-9 8-13 0-24" />
    </>
  ),
  teapot: (
    <>
      <path {...HANDLE} d="M140 100c36-10 36 46-2 42" />
      <path d="M62 138c-22-4-16-30-34-46l10-5c14 8 14 22 26 24z" />
      <path d="M78 78h44c32 16 34 66 6 82H72c-28-16-26-66 6-82z" />
      <path d="M78 75c6-14 38-14 44 0z" />
      <circle cx="100" cy="59" r="6" />
      <path {...LIGHT} d="M78 92c-14 12-16 30-10 44 0-16 4-30 16-42z" />
    </>
  ),
  vase: (
    <>
      <path fill="none" stroke={LEAF} strokeWidth="2.5" d="M100 80c0-24 4-38 16-54" />
      <path fill={LEAF} d="M103 54c-16 0-22-10-22-20 14 0 22 8 22 20zM107 44c6-12 18-14 26-10-4 10-16 14-26 10z" />
      <path d="M88 70h24c-8 26 22 36 22 62 0 12-6 22-14 28H80c-8-6-14-16-14-28 0-26 30-36 22-62z" />
      <path {...LIGHT} d="M88 106c-14 14-16 28-8 42-1-16 3-28 12-40z" />
    </>
  ),
  lamp: (
    <>
      <path fill="#fff" opacity=".55" d="M58 94h84l24 66H34z" />
      <path d="M50 94a50 50 0 0 1 100 0zM97 94h6l5 54 18 6v6H74v-6l18-6z" />
      <path {...LIGHT} d="M62 86c3-18 14-29 28-33-10 8-17 19-19 33z" />
    </>
  ),
  bowl: (
    <>
      <path stroke="#a9784a" strokeWidth="4" strokeLinecap="round" d="M92 106l62-54M104 106l58-42" />
      <path d="M42 100h116c0 26-16 46-38 53v7H80v-7c-22-7-38-27-38-53z" />
      <path fill={CLAY} d="M43 109h114l-1 5H44zM80 154h40v6H80z" />
      <path {...LIGHT} d="M57 120c5 12 13 20 24 25-7-7-12-15-15-25z" />
    </>
  ),
  planter: (
    <>
      <path fill={LEAF} d="M100 104c-18-24-14-50 0-70 14 20 18 46 0 70z" />
      <path
        fill="#68906c"
        d="M96 104C70 100 56 82 54 58c24 6 40 22 42 46zM104 104c26-4 40-22 42-46-24 6-40 22-42 46z"
      />
      <path d="M64 100h72v14h-5l-8 38h11v8H66v-8h11l-8-38h-5z" />
      <path {...DARK} d="M69 114h62l-1 5H70zM77 149h46v3H77z" />
    </>
  ),
  candle: (
    <>
      <circle cx="100" cy="68" r="28" fill="#fff" opacity=".55" />
      <path fill="#eda83a" d="M100 48c14 18 10 32 0 32s-14-14 0-32z" />
      <path stroke={INK} strokeWidth="2.5" d="M100 74v16" />
      <path d="M66 88h68v62a10 10 0 0 1-10 10H76a10 10 0 0 1-10-10z" />
      <rect fill={CLAY} x="80" y="110" width="40" height="28" rx="2" />
      <path stroke="currentColor" strokeWidth="2" d="M88 121h24M93 128h14" />
    </>
  ),
  notebook: (
    <>
      <rect fill="#fffaf0" x="66" y="52" width="76" height="105" rx="5" />
      <rect x="60" y="48" width="78" height="112" rx="5" />
      <path {...DARK} d="M68 48h3v112h-3zM123 48h6v112h-6z" />
      <rect fill={CLAY} x="80" y="72" width="34" height="20" rx="2" />
      <path stroke="currentColor" strokeWidth="2" d="M86 82h22" />
    </>
  ),
  jug: (
    <>
      <path {...HANDLE} d="M120 74c42-4 36 50 10 54" />
      <path d="M58 54l64 4c-6 30 12 48 12 78 0 12-4 20-10 24H74c-6-4-10-12-10-24 0-28 14-42 12-62z" />
      <path fill={CLAY} d="M64 132h70v5H64zM65 142h68l-1 3H66z" />
      <path {...LIGHT} d="M86 74c0 20-8 32-10 50h6c2-18 10-30 9-50z" />
    </>
  ),
  clock: (
    <>
      <path d="M54 104a46 46 0 0 1 92 0v50a6 6 0 0 1-6 6H60a6 6 0 0 1-6-6z" />
      <circle fill="#fffaf0" cx="100" cy="104" r="35" />
      <path stroke="currentColor" strokeWidth="2" d="M100 73v6M100 129v6M69 104h6M125 104h6" />
      <path fill="none" stroke={INK} strokeWidth="3" strokeLinecap="round" d="M86 95l14 9 19-15" />
    </>
  ),
}

/** A product's picture. It is decoration: the product's name is always beside it. */
export function ProductArt({ shape, color }: { shape: string; color: string }) {
  return (
    <svg className="art" viewBox="0 0 200 200" color={color} fill="currentColor" aria-hidden="true">
      <rect width="200" height="200" opacity=".13" />
      <rect y="150" width="200" height="50" opacity=".1" />
      <ellipse cx="100" cy="160" rx="50" ry="4" fill="#000" opacity=".12" />
      {DRAWINGS[shape]}
    </svg>
  )
}
