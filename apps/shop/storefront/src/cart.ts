import { stored } from './stored.ts'

export const MAX_QUANTITY = 10

/** Product id to quantity. Prices are always read from the server. */
export const cart = stored<Readonly<Record<string, number>>>('cart', {})

export function setQuantity(productId: string, quantity: number): void {
  const lines = Object.entries({ ...cart.get(), [productId]: Math.min(quantity, MAX_QUANTITY) })
  cart.set(Object.fromEntries(lines.filter(([, count]) => count > 0)))
}
