import { accessOf, isRecipient, type ViewerAccess } from "../../contest/client/viewer-access";
import { Unreadable } from "../../contest/unreadable";
import { cardText } from "../../view/card/card";
import { listenToCard } from "../chat/card-actions";
import { cardView, mountCard } from "../chat/mounted";
import { mountStaticRoll } from "../chat/static-rolls";
import { audienceOf, contests } from "../host";
import { ContestModel, MoveModel } from "../models/messages";
import { t } from "../system";
import { PoolRoll } from "./pool-roll";

/** A chat message that can be a card, a hidden move or a static roll. */
export class CrossPurposesMessage<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Moves stay out of the log, so that the table sees one card that changes. */
  override get visible(): boolean {
    if (this.system instanceof MoveModel) return false;
    return this.system instanceof ContestModel ? accessToCard(this).card : super.visible;
  }

  override get isContentVisible(): boolean {
    if (this.system instanceof MoveModel) return false;
    return this.system instanceof ContestModel ? accessToCard(this).results : super.isContentVisible;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (!content || !this.id) return element;
    if (this.system instanceof ContestModel) listenToCard(await mountCard(this.id, content), this.id);
    else if (this.isContentVisible) await mountStaticRoll(this, content);
    return element;
  }

  override export(): string {
    if (this.system instanceof MoveModel) return "";
    if (!(this.system instanceof ContestModel)) {
      const secret = !this.isContentVisible && this.rolls.some((roll) => roll instanceof PoolRoll);
      return secret ? t("card.hidden") : super.export();
    }
    const view = cardView(contests().contest(this.id ?? ""), false);
    return "unreadable" in view ? view.unreadable : cardText(view);
  }
}

/** A public card needs no fold, which keeps a long log cheap to list. */
function accessToCard(message: ChatMessage): Pick<ViewerAccess, "card" | "results"> {
  const audience = audienceOf(message);
  if (isRecipient(audience, game.user.id)) return { card: true, results: true };
  const folded = contests().index.read(message.id ?? "");
  return folded instanceof Unreadable
    ? { card: false, results: false }
    : accessOf(folded.state, audience, game.user.id, game.user.isGM);
}
