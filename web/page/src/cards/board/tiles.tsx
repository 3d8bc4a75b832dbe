/** The table: both heroes, both rows of minions and the hand. Every place is always there. */
import { createContext, type ComponentChildren, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { listed } from "../../ui/format.js";
import { classes, Spoken } from "../../ui/layout.js";
import { nameOf, type Entry, type Position, type Side, type Who } from "./position.js";
import type { Row, Spot } from "./spot.js";

const PLACES = { board: 7, hand: 10 };

/** A state is marked by its first letter, unless it is here. */
const MARKS: Partial<Record<string, string>> = { asleep: "z", silenced: "✕", unmodelled: "?" };

interface Taps {
  canAct: (spot: Spot) => boolean;
  isFaulty: (spot: Spot) => boolean;
  onTap: (spot: Spot) => void;
}

const TapsContext = createContext<Taps | undefined>(undefined);

interface Props extends Taps {
  position: Position;
  /** The names of the cards that are not modelled. */
  unmodelled: string[];
}

export function Tiles({ position, unmodelled, ...taps }: Props): VNode {
  const { you, enemy } = position;
  const row = (who: Who, zone: Row, label: string): VNode => (
    <CardRow
      who={who}
      zone={zone}
      label={label}
      entries={position[who][zone] ?? []}
      unmodelled={unmodelled}
    />
  );
  return (
    <TapsContext.Provider value={taps}>
      <div class="table">
        <div class="hero-row">
          <Hero who="enemy" side={enemy} />
        </div>
        {row("enemy", "board", "Enemy minions")}
        {row("you", "board", "Your minions")}
        <div class="hero-row">
          <Deck side={you} />
          <Hero who="you" side={you} />
          <PowerAndMana side={you} />
        </div>
        {row("you", "hand", "Your hand")}
      </div>
    </TapsContext.Provider>
  );
}

interface TileProps {
  spot: Spot;
  look: string;
  states?: string[];
  /** All that the tile shows, for a screen reader. */
  words: string;
  children: ComponentChildren;
}

function Tile({ spot, look, states = [], words, children }: TileProps): VNode {
  const taps = useContext(TapsContext);
  const looks = states.map((state) => `is-${state.replace(/\W/g, "-")}`);
  return (
    <button
      type="button"
      class={classes(
        "tile",
        look,
        ...looks,
        taps?.canAct(spot) && "ready",
        taps?.isFaulty(spot) && "faulty",
      )}
      title={listed(words, ...states)}
      onClick={() => taps?.onTap(spot)}
    >
      <Spoken>{listed(words, ...states)}</Spoken>
      <span aria-hidden="true">
        {children}
        {states.length > 0 && (
          <span class="states">
            {states.map((state) => MARKS[state] ?? state.charAt(0).toUpperCase())}
          </span>
        )}
      </span>
    </button>
  );
}

function Stat({ kind, value }: { kind: string; value: Entry["attack"] }): VNode | null {
  return value === undefined || value === "" ? null : <span class={`stat ${kind}`}>{value}</span>;
}

interface RowProps {
  who: Who;
  zone: Row;
  label: string;
  entries: Entry[];
  unmodelled: string[];
}

function CardRow({ who, zone, label, entries, unmodelled }: RowProps): VNode {
  const at = (_: unknown, place: number): VNode => {
    const entry = entries[place];
    const spot = { who, zone, place };
    if (entry) {
      return <Card spot={spot} entry={entry} isUnmodelled={unmodelled.includes(nameOf(entry))} />;
    }
    return place === entries.length ? (
      <Tile spot={spot} look="add" words={`Add to ${label.toLowerCase()}`}>
        +
      </Tile>
    ) : (
      <span class="tile empty" />
    );
  };
  return (
    <div class={`${zone}-row`} role="group" aria-label={label}>
      {Array.from({ length: Math.max(PLACES[zone], entries.length) }, at)}
    </div>
  );
}

function Card({
  spot,
  entry,
  isUnmodelled,
}: {
  spot: Spot;
  entry: Entry;
  isUnmodelled: boolean;
}): VNode {
  const { attack, health, max_health, keywords = [], asleep, silenced } = entry;
  const isHeld = spot.zone === "hand";
  const cost = isHeld && entry.card !== "blank" ? entry.cost : undefined;
  const states = [
    ...(isHeld ? [] : keywords),
    !isHeld && asleep && "asleep",
    silenced && "silenced",
    isUnmodelled && "unmodelled",
  ];
  return (
    <Tile
      spot={spot}
      look={isHeld ? "held" : "minion"}
      states={states.filter((state) => typeof state === "string")}
      words={listed(
        nameOf(entry),
        cost !== undefined && `costs ${cost}`,
        health !== undefined && `${attack ?? 0}/${health}`,
      )}
    >
      <Stat kind="mana" value={cost} />
      <span class="name">{nameOf(entry)}</span>
      {health !== undefined && <Stat kind="attack" value={attack} />}
      <Stat kind={Number(health) < Number(max_health) ? "health hurt" : "health"} value={health} />
    </Tile>
  );
}

function Hero({ who, side }: { who: Who; side: Side }): VNode {
  const { health = 30, armor = 0, attack = 0, secrets = 0, weapon, keywords } = side;
  const whose = who === "you" ? "Your" : "Enemy";
  const secretCount = Array.isArray(secrets) ? secrets.length : Number(secrets);
  const secretWords =
    secretCount > 0 && `${secretCount} ${secretCount === 1 ? "Secret" : "Secrets"}`;
  const arms = weapon && `${nameOf(weapon)} ${weapon.attack ?? ""}/${weapon.durability ?? ""}`;
  return (
    <>
      <Tile
        spot={{ who, zone: "weapon" }}
        look={weapon ? "weapon" : "weapon add"}
        words={`${whose} weapon: ${arms ?? "none"}`}
      >
        <span class="name">{weapon ? nameOf(weapon) : "Weapon"}</span>
        <Stat kind="attack" value={weapon?.attack} />
        <Stat kind="armor" value={weapon?.durability} />
      </Tile>
      <Tile
        spot={{ who, zone: "hero" }}
        look="hero"
        states={keywords}
        words={listed(
          `${whose} hero`,
          `${health} health`,
          Number(armor) > 0 && `${armor} armor`,
          Number(attack) > 0 && `${attack} Attack`,
          secretWords,
        )}
      >
        <span class="name">
          <strong>{who === "you" ? "You" : "Enemy"}</strong> {secretWords}
        </span>
        {Number(attack) > 0 && <Stat kind="attack" value={attack} />}
        {Number(armor) > 0 && <Stat kind="armor above" value={armor} />}
        <Stat kind="health" value={health} />
      </Tile>
    </>
  );
}

function PowerAndMana({ side: { power, mana = 10, crystals = 10 } }: { side: Side }): VNode {
  return (
    <>
      <Tile
        spot={{ who: "you", zone: "power" }}
        look={power ? "power" : "power add"}
        states={Number(power?.uses) > 0 ? ["used"] : []}
        words={`Hero power: ${power ? nameOf(power) : "none"}`}
      >
        <Stat kind="mana" value={power?.cost} />
        <span class="name">{power ? nameOf(power) : "Power"}</span>
      </Tile>
      <Tile
        spot={{ who: "you", zone: "mana" }}
        look="crystals"
        words={`Mana: ${mana} of ${crystals}`}
      >
        <span class="name">
          <strong>
            {mana}/{crystals}
          </strong>{" "}
          mana
        </span>
      </Tile>
    </>
  );
}

function Deck({ side }: { side: Side }): VNode {
  const known = [side.top, side.bottom].flatMap((cards) =>
    Array.isArray(cards) ? cards.length : 0,
  );
  const size = [...Object.values(side.deck ?? {}), ...known].reduce((sum, count) => sum + count, 0);
  return (
    <Tile spot={{ who: "you", zone: "deck" }} look="deck" words={`Your deck: ${size}`}>
      <span class="name">
        <strong>{size}</strong> in deck
      </span>
    </Tile>
  );
}
