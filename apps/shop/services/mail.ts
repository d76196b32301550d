import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createTransport } from 'nodemailer'

export interface Mail {
  /** Names the message, so that sending it again replaces the file, and a mail client shows it once. */
  readonly id: string
  readonly to: string
  readonly subject: string
  readonly text: string
}

export interface Mailer {
  send(mail: Mail): Promise<void>
}

function compose({ id, to, subject, text }: Mail) {
  return { from: 'Tessaline Supply <shop@example.com>', messageId: `<${id}@example.com>`, to, subject, text }
}

export function smtpMailer(url: string): Mailer {
  const transport = createTransport(url)
  return {
    async send(mail) {
      await transport.sendMail(compose(mail))
    },
  }
}

/** Sends nothing. Each message becomes an `.eml` file in the folder. */
export function folderMailer(directory: string): Mailer {
  const transport = createTransport({ streamTransport: true, buffer: true })
  return {
    async send(mail) {
      const { message } = await transport.sendMail(compose(mail))
      await mkdir(directory, { recursive: true })
      await writeFile(join(directory, `${encodeURIComponent(mail.id)}.eml`), message)
    },
  }
}
