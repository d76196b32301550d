import { lookup } from 'node:dns/promises'
import ipaddr from 'ipaddr.js'

/** Gives the IP addresses of a host name. */
export type Resolver = (hostname: string) => Promise<readonly string[]>

export interface AddressOptions {
  /** Also calls loopback, private, link-local and other addresses that are not on the public internet. */
  readonly allowPrivate?: boolean | undefined
  /** The default asks the system. */
  readonly resolve?: Resolver | undefined
}

export class PrivateAddressError extends Error {}

const askSystem: Resolver = async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address)

/** The only addresses that a call to this host may connect to. One private address among them refuses them all. */
export async function allowedAddresses(hostname: string, options: AddressOptions): Promise<readonly string[]> {
  const { allowPrivate, resolve = askSystem } = options
  const host = hostname.replace(/^\[|\]$/g, '')
  const addresses = ipaddr.isValid(host) ? [host] : await resolve(host)
  if (addresses.length === 0) throw new Error('it has no address')
  if (allowPrivate !== true && !addresses.every(isPublic)) throw new PrivateAddressError('it has a private address')
  return addresses
}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3')

function isPublic(address: string): boolean {
  if (!ipaddr.isValid(address)) return false
  // This unwraps an IPv4 address that is written as IPv6.
  const parsed = ipaddr.process(address)
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6))
}
