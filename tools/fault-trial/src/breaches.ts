import type { CheckName } from './checks.ts'
import type { Edit } from './shop-copy.ts'

/** A real defect, put into the copy of the shop or into its database, that one check must notice. */
export interface Breach {
  readonly edit?: Edit
  readonly sql?: string
}

const CHECKOUT = 'src/commands/store/checkout.ts'

/** A trigger that silently drops or changes a write. */
const tamper = (name: string, when: string, body: string): string => `
  create function ${name}() returns trigger language plpgsql as $$ begin ${body}; return new; end $$;
  create trigger ${name} before ${when} for each row execute function ${name}()`

export const BREACHES: Record<CheckName, Breach> = {
  // Giving stock back adds one unit too few.
  stock: {
    sql: tamper(
      'lose_stock',
      'update on inventory_item',
      'if new.available - old.available between 1 and 3 then new.available := new.available - 1; end if',
    ),
  },
  // A charge has no undo.
  money: { edit: { file: CHECKOUT, find: /^ *undo: .*\n/m, replace: '' } },
  // A returned transfer never wakes its run.
  runs: {
    edit: {
      file: 'src/commands/settle-payment.ts',
      find: `'payment-settled'`,
      replace: `paid ? 'payment-settled' : 'unheard'`,
    },
  },
  // The caller is told of its order before the charge, which may still fail.
  acknowledged: {
    edit: {
      file: CHECKOUT,
      find: '    const request =',
      replace: `    if (input.paymentMethod === 'declined_card') await step.respond({ id: order.id, number })\n$&`,
    },
  },
  // The events of a stock receipt are not stored with its rows.
  events: {
    sql: tamper(
      'lose_events',
      'insert on tessaline.event_batch',
      `if new.names = '{inventory_item.updated}' then return null; end if`,
    ),
  },
  // One slice forgets its items.
  outbound: {
    sql: tamper('lose_items', 'insert on tessaline.item', `if new.queue = 'geocode-address' then return null; end if`),
  },
  // Orders have no row scope.
  privacy: { edit: { file: 'src/queries/store/graph.ts', find: /^ {2}order: .*/m, replace: '  order: true,' } },
}
