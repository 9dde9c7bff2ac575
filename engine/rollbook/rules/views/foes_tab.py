"""The GM screen's Foes tab, and the page of each encounter that it lists."""

from dataclasses import replace
from functools import partial

from rollbook.rules.content.encounters import ENCOUNTERS, Encounter, FoeGroup, StatBlocks
from rollbook.rules.content.foes import FOES
from rollbook.rules.content.prose import plain
from rollbook.rules.content.starter_kit import KIT_NOTE, KIT_SETTING
from rollbook.rules.mechanics import Character, Stats
from rollbook.rules.play.encounters import encounter_at
from rollbook.rules.play.foe_groups import foe_of
from rollbook.rules.views.blocks import asking, out_of
from rollbook.rules.views.components import Rating
from rollbook.rules.views.encounter_forms import is_busy, listed_encounters, saved_names
from rollbook.rules.views.foe_choices import can_rate, foe_note, group_name, groups_text, listed_foes
from rollbook.rules.views.foe_ratings import THREAT_IN_WORDS, total_threat
from rollbook.rules.views.forms import NEW
from rollbook.rules.views.kits import AnySession, TableKit
from rollbook.rules.views.member_rows import SeatedMember, tab_button
from rollbook.rules.views.screens import Block, Button, Item, Tab
from rollbook.rules.words import joined

MOST_UNFOLDED = 8
FOES_TAB = "foes"
EXPORT_ALL = Button("Export all", "@export")
_RATING = "Rating"
_KIT_HIDDEN = "This table hides the starter kit, so its foes and encounters are not listed."
_NO_FOES = "A new encounter needs a foe to choose. Tap New foe below"


def encounter_tab(key: str) -> str:
    """A saved encounter's id, such as `encounter-3fa2c1`, is that of its tab too."""
    return key.replace("/", "-")


class FoesTab:
    def __init__(self, kit: TableKit[AnySession, Stats], session: AnySession) -> None:
        self.kit, self.session, self.table = kit, session, session.table

    def tabs(self) -> list[Tab]:
        keys = (*self.table.encounters, *listed_encounters(self.session))
        return [Tab(encounter_tab(key), "", partial(self._encounter_page, key)) for key in keys]

    def blocks(self) -> list[Block]:
        session = self.session
        rows = [
            SeatedMember(self.kit, session, key).row(Button("Remove", "leave", {"member": key}))
            for key in session.lined_up(foes=True)
        ]
        seated = [
            asking("Save these foes", "encounter", {"encounter": NEW}),
            Button("Clear the beaten", "clear-foes"),
            Button("Clear all", "clear-foes", {"all": 1}),
        ]
        buttons = [Button("Import a file", "@import")]
        encounters = self.encounter_list()
        if self.table.stat_blocks or listed_foes(session):
            buttons.insert(0, asking("New encounter", "encounter", {"encounter": NEW}))
        else:
            why = f"{_NO_FOES}{', or show the starter kit' if self._hides_foes() else ''}."
            encounters = replace(encounters, note=joined(encounters.note, why, by=" "))
        others = (getattr(self.table, kind.saved_in) for kind in self.kit.prepared.values())
        if self.table.encounters or any(others):
            buttons.append(EXPORT_ALL)
        return [
            self.rating(),
            Block(title="At the table", items=rows, buttons=seated if rows else []),
            replace(encounters, buttons=buttons),
            *self._foes_to_add(),
        ]

    def _hides_foes(self) -> bool:
        return len(listed_foes(self.session)) < len(self.session.book.collection(FOES))

    def _kit_switch(self, *, has_foes: bool) -> Block:
        """The table's setting, beside what it shows or hides."""
        if self._hides_foes():
            show = Button("Show the starter kit", "setting", {"setting": KIT_SETTING, "option": "shown"})
            return Block(title="Starter kit", note=_KIT_HIDDEN, buttons=[show])
        if not has_foes:
            return Block()
        hide = Button("Hide the starter kit", "setting", {"setting": KIT_SETTING, "option": "hidden"})
        can_hide = KIT_SETTING in self.session.book.settings
        return Block(title="Starter kit", note=KIT_NOTE, buttons=[hide] if can_hide else [])

    def _foes_to_add(self) -> list[Block]:
        session, entries = self.session, listed_foes(self.session)
        own = [
            replace(
                self._to_add(session.update_for(block).character, name, name),
                tap=asking("Edit", "stat-block", {"block": name}),
            )
            for name, block in sorted(self.table.stat_blocks.items())
        ]
        listed = [
            replace(self._to_add(session.listed_foe(entry.id), entry.name, address, entry.id), link=address)
            for address, entry in entries.items()
        ]
        threat = THREAT_IN_WORDS if session.book.game.foe_ratings else ""
        kit = [item for item, entry in zip(listed, entries.values(), strict=True) if entry.starter_kit]
        return [
            Block(
                title="Stat blocks",
                items=own,
                buttons=[asking("New foe", "stat-block", {"block": NEW})],
                search="Find a foe" if len(own) + len(listed) > MOST_UNFOLDED else "",
            ),
            Block(title="Listed foes", items=[item for item in listed if item not in kit]),
            self._kit_switch(has_foes=bool(kit)),
            Block(title="Foes of the starter kit", note=threat if kit else "", items=kit),
        ]

    def _to_add(self, foe: Character, label: str, key: str, foe_id: str = "") -> Item:
        stats = self.session.stats_type(self.session.book, foe)
        details, warning, link = self.kit.row_details(stats)
        return Item(
            label=label,
            value=foe.health_dice or (out_of(stats.health, stats.max_health) if stats.max_health else ""),
            detail=joined(foe_note(self.session, foe, foe_id, with_health=False), *details),
            warning=warning,
            link=link,
            buttons=[asking("Add", "add-foes", {"block": key})],
        )

    def encounter_list(self) -> Block:
        """The table's own come first. Each row starts its encounter in one tap."""
        session, listed = self.session, listed_encounters(self.session)
        labels = {**saved_names(session), **{key: entry.name for key, entry in listed.items()}}
        items = []
        for key, label in labels.items():
            encounter = encounter_at(session, key)[0]
            items.append(
                Item(
                    label=label,
                    detail=joined(
                        groups_text(session, encounter.foes), "with a map" if encounter.map else ""
                    ),
                    is_starter_kit=key in listed and listed[key].starter_kit,
                    is_homebrew=key in listed and bool(listed[key].homebrew),
                    tap=tab_button(label, encounter_tab(key)),
                    buttons=[self._start_button(key)],
                )
            )
        note = "" if items else "An encounter keeps foes, notes and a map, so that one tap starts the fight."
        return Block(title="Encounters", note=note, items=items)

    def rating(self) -> Block:
        """Of the party against the foes who are standing."""
        return Block(
            items=[Rating(label=_RATING)] if is_busy(self.session) and can_rate(self.session) else []
        )

    def offer(self, *, is_folded: bool) -> list[Block]:
        """For the Fight tab of a party that has nobody to fight."""
        is_wanted = self.session.lined_up(foes=False) and not is_busy(self.session)
        return (
            [replace(block, is_folded=is_folded)]
            if is_wanted and (block := self.encounter_list()).items
            else []
        )

    def _start_button(self, key: str) -> Button:
        return Button("Start", "start-encounter", {"encounter": key}, asks=is_busy(self.session))

    def notes_in_use(self) -> list[Block]:
        """The notes of the encounters whose foes are at the table."""
        table = self.table
        keys = dict.fromkeys(key for member, key in table.came_with.items() if member in table.members)
        held = (key for key in keys if key in table.encounters or self.session.book.record(key))
        encounters = (encounter_at(self.session, key)[0] for key in held)
        return [Block(title=f"Notes on {each.name}", note=each.notes) for each in encounters if each.notes]

    def _encounter_page(self, key: str) -> list[Block]:
        session, entry = self.session, listed_encounters(self.session).get(key)
        encounter, carried = encounter_at(session, key)
        buttons = [
            replace(self._start_button(key), is_primary=True),
            asking("Edit a copy" if entry else "Edit", "encounter", {"encounter": key}),
        ]
        if not entry:
            buttons += [
                Button("Export", "@export", {"collection": ENCOUNTERS, "id": key}),
                Button("Remove", "remove-encounter", {"encounter": key}),
            ]
        start = Button("Start", "start-encounter", {"encounter": key, "others": "replace"})
        about = entry and joined(
            plain(session.book, entry.summary), KIT_NOTE if entry.starter_kit else "", by=" "
        )
        return [
            Block(
                title=encounter.name,
                note=about or "",
                items=[
                    *(self._group_item(group, carried) for group in encounter.foes),
                    *_threat_items(total_threat(session.book, encounter.foes)),
                    *_map_items(encounter),
                    *([Rating(label=_RATING, after=start)] if can_rate(session) else []),
                ],
                buttons=buttons,
            ),
            Block(title="Notes", note=encounter.notes),
            Block(buttons=[tab_button("All encounters", FOES_TAB)]),
        ]

    def _group_item(self, group: FoeGroup, carried: StatBlocks) -> Item:
        foe = foe_of(self.session, group, carried)
        return Item(
            label=f"{group.count} × {group_name(self.session, group)}",
            detail=foe_note(self.session, foe, group.foe) if foe else "",
            warning="" if foe else "This foe is gone. Edit the encounter to choose another.",
            link=foe.listed_as if foe and group.foe else "",
        )


def _threat_items(total: str) -> list[Item]:
    detail = "Only a rough guide. With a party seated, trust the rating."
    return [Item(label="Total threat", value=total, detail=detail)] if total else []


def _map_items(encounter: Encounter) -> list[Item]:
    layout = encounter.map
    return [Item(label="Battle map", value=f"{layout.width} × {layout.height}")] if layout else []
