type None = Record<never, never>
type Stamps = { id: string; created_at: Date; updated_at: Date }
type Many<Entity, Columns = None> = { entity: Entity; many: true; nullable: false; columns: Columns }
type One<Entity, Nullable> = { entity: Entity; many: false; nullable: Nullable; columns: None }

export type Artist = Stamps & { name: string; status: 'active' | 'retired' }

declare module '@tessaline/core' {
  interface EntityRegistry {
    artist: {
      row: Artist
      secrets: { fee: string }
      relations: { albums: Many<'album'>; tour_dates: Many<'tour_date'> }
    }
    tour_date: {
      row: Stamps & { city: string; stage: 'club' | 'arena' | null }
      relations: { head_liner: One<'artist', true> }
    }
    album: {
      row: Stamps & { title: string; year: number | null; artist_id: string | null }
      relations: { artist: One<'artist', true>; tracks: Many<'track'> }
    }
    track: {
      row: Stamps & { price: string; plays: bigint; tags: string[]; album_id: string }
      input: { price: string | number }
      relations: { album: One<'album', false>; playlists: Many<'playlist', { position: number }> }
    }
    playlist: { row: Stamps; relations: { tracks: Many<'track', { position: number }> } }
  }
  interface ContextRegistry {
    store: { auth: { id: string; type: string; tenant: string } | null }
  }
}
