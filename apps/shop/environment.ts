import * as z from 'zod'

const schema = z
  .object({
    DATABASE_URL: z.string().optional(),
    DATA_DIR: z.string().optional(),
    SMTP_URL: z.string().optional(),
    STOREFRONT_DIR: z.string().default('dist'),
    PUBLIC_URL: z.url().optional(),
    STAND_INS_HOST: z.string().default('127.0.0.1'),
    STAND_INS_URL: z.url().optional(),
    STAND_INS_PORT: z.coerce.number().int().min(0).max(65_535).default(4000),
    STAND_INS_PACE_MS: z.coerce.number().min(0).default(4000),
    PAYMENTS_WEBHOOK_SECRET: z.base64().min(32).optional(),
  })
  .refine((values) => !values.STAND_INS_URL || values.PAYMENTS_WEBHOOK_SECRET, {
    path: ['PAYMENTS_WEBHOOK_SECRET'],
    message: 'With STAND_INS_URL, set this to the secret that the stand-ins were started with',
  })

const parsed = schema.safeParse(Object.fromEntries(Object.entries(process.env).filter(([, value]) => value !== '')))
if (!parsed.success) throw new Error(`The environment is not valid:\n${z.prettifyError(parsed.error)}`)

/** The shop's own settings. Tessaline reads `PORT`, `HOST`, `REDIS_URL` and `JWT_SECRET` itself. */
export const environment = parsed.data
