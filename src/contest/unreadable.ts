/** A card that cannot be read: it was deleted, its data is damaged, or a newer version made it. */
export class Unreadable {
  constructor(readonly reason: "gone" | "damaged" | "newer") {}
}
