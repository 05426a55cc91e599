"""The forms' words for what every game has. Each game adds its own, in `words/forms.py`."""

from typing import Final

from quickdelve.kit.form_words import Shelf

FIRST_SHELVES: Final = {
    "monsters": Shelf("Monsters", "monster", "👹"),
    "classes": Shelf("Classes", "class", "🛡️"),
}
LAST_SHELVES: Final = {
    "objects": Shelf("Objects", "object", "💎"),
    "scenes": Shelf("Scenes", "scene", "🚪"),
    "adventures": Shelf("Adventures", "adventure", "🗺️"),
    "premises": Shelf("Quests", "quest", "🧭"),
    "sagas": Shelf("Sagas", "saga", "📖"),
    "wants": Shelf("Wants", "want", "🌠"),
    "flaws": Shelf("Flaws", "flaw", "🎭"),
    "bonds": Shelf("Bonds", "bond", "🪢"),
    "scars": Shelf("Scars", "scar", "🩹"),
    "last_deeds": Shelf("Last deeds", "last deed", "🕯️"),
    "questions": Shelf("Questions", "question", "❓"),
    "themes": Shelf("Dungeon themes", "dungeon theme", "🏰"),
    "phrases": Shelf("Story phrases", "set of phrases", "💬"),
    "tables": Shelf("Roll tables", "roll table", "🎲"),
}

COMMON: Final = {
    "themes": ("text", "places"),
    "adventures": ("gm_notes", "won", "lost"),
    "tables": ("dice",),
}
SHORT_PROSE: Final = ("name", "called", "label", "roll")
LABELS: Final = {"text": "In words", "won": "If they win", "lost": "If they lose"}

EMOJI: Final = (
    "🐉 🐲 🦖 🐊 🐍 🦎 🐸 🐢 🐙 🦑 🦀 🦈 🐡 🕷️ 🦂 🐛 🐌 🐝 🦇 🐺 🦊 🐻 🦁 🐗 "
    "🐀 🐇 🐈 🦉 🦅 🐓 🦄 🦍 👹 👺 👻 💀 👽 👾 🤖 🎃 🤡 🧌 🧟 🧛 🧙 🧚 🧜 🧞 "
    "🥷 👸 🤴 ⛄ 🍄 🌵 🌳 🥦 🧀 🧦 🔥 ❄️ ⚡ 🌪️ 🌊 🪨 ⚔️ 🗡️ 🏹 🪓 🔨 🛡️ 🪄 🔮 "
    "🧪 📜 💎 👑 💍 🗝️ 🕯️ 🎺 🏰 🚪 🌋 🗺️ "
)
