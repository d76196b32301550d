const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' })
const moments = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' })

export const formatPrice = (cents: number) => dollars.format(cents / 100)

export const formatMoment = (iso: string) => moments.format(new Date(iso))

export const formatCount = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`
