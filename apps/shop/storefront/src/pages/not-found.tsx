import { Empty } from '../components/states.tsx'

export function NotFoundPage() {
  return (
    <>
      <title>Not found · Tessaline Supply</title>
      <h1>Not found</h1>
      <Empty title="There is nothing on this shelf">The link may be old, or the product no longer sold.</Empty>
    </>
  )
}
