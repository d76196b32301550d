const EXPIRY = `tessaline.now() + $3::float8 * interval '1 millisecond'`
const LIVE = 'key = $1 and expires_at > tessaline.now()'

export const GET = `select value from tessaline.cache where ${LIVE}`

export const SET = `
  insert into tessaline.cache as held (key, value, expires_at) values ($1, $2, ${EXPIRY})
  on conflict (key) do update set value = excluded.value, expires_at = excluded.expires_at`

export const SET_IF_ABSENT = `${SET} where held.expires_at <= tessaline.now()`

export const REPLACE = `update tessaline.cache set value = $2, expires_at = ${EXPIRY} where ${LIVE} and value = $4`

export const DELETE = 'delete from tessaline.cache where key = $1'

export const DELETE_IF_EQUAL = `delete from tessaline.cache where ${LIVE} and value = $2`

export const SWEEP = `
  delete from tessaline.cache where key = any (array(
    select key from tessaline.cache where expires_at <= tessaline.now()
    order by expires_at limit $1 for update skip locked
  ))`
