"""Predict, then see: the learner commits to an answer, and the figure above acts it out."""

from dataclasses import dataclass
from typing import Any

import streamlit as st

from .language import words
from .memory import Key, recall
from .scenes import PREDICTIONS

OPTIONS = "abc"


@dataclass
class Guess:
    option: str
    displaced: dict[Key, Any] | None  # the learner's own settings, while the figure shows it


def predict(name: str) -> None:
    t, scene = words(), PREDICTIONS[name]
    guesses: dict[str, Guess] = st.session_state.setdefault("guesses", {})

    def commit(option: str) -> None:
        guesses[name] = Guess(option, recall().cue(scene.after))
        recall().redrawn.add(name)

    def put_back(guess: Guess) -> None:
        recall().put_back(guess.displaced or {})
        guess.displaced = None
        recall().redrawn.add(name)

    recall().in_use[name] = None  # so that `let_paint` knows where on the page it is
    with st.container(key=f"predict-{name}", gap="xsmall"):
        st.markdown(t("common.predict.ask", question=scene.say("question", t)))
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            if not (guess := guesses.get(name)):
                for option in OPTIONS:
                    key = f"guess-{name}-{option}"
                    st.button(scene.say(option, t), key=key, on_click=commit, args=[option])
                return
            parts = {"guess": guess.option, "right": scene.right, "answer": "answer"}
            said = {blank: scene.say(part, t) for blank, part in parts.items()}
            outcome = "right" if guess.option == scene.right else "wrong"
            st.markdown(t(f"common.predict.{outcome}", **said), width="stretch")
            key = f"guess-{name}"
            if guess.displaced is None:
                st.button(t("common.predict.again"), key, on_click=commit, args=[guess.option])
            else:
                st.button(t("common.predict.undo"), key, on_click=put_back, args=[guess])
