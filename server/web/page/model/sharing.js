// Hands a game's link on, by the best way that the browser has.

export class Sharing {
  /** "shown" leaves the copying to the user. @type {"copied" | "shown" | undefined} */
  outcome;

  /** @param {string} url @param {() => void} onChange */
  constructor(url, onChange) {
    this.url = url;
    this.onChange = onChange;
  }

  /** A page that is served over plain HTTP has neither the system's share sheet nor the clipboard. */
  async share() {
    const { url } = this;
    try {
      if (navigator.share) await navigator.share({ url });
      else {
        await navigator.clipboard.writeText(url);
        this.outcome = "copied";
      }
    } catch (error) {
      const isCalledOff = error instanceof DOMException && error.name === "AbortError";
      if (!isCalledOff) this.outcome = "shown";
    }
    this.onChange();
  }

  dismiss() {
    this.outcome = undefined;
    this.onChange();
  }
}
