"""Predict, then see: the learner commits to an answer, and the figure above acts it out."""

import streamlit as st

from . import shell
from .memory import recall
from .scenes import PREDICTIONS

OPTIONS = "abc"


def predict(name: str) -> None:
    t, scene = shell.words(), PREDICTIONS[name]
    guesses: dict[str, str] = st.session_state.setdefault("guesses", {})

    def commit(option: str) -> None:
        guesses[name] = option
        recall().cue(scene.after)

    with st.container(key=f"predict-{name}", gap="xsmall"):
        st.markdown(t("common.predict.ask", question=scene.say("question", t)))
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            if name not in guesses:
                for option in OPTIONS:
                    key = f"guess-{name}-{option}"
                    st.button(scene.say(option, t), key=key, on_click=commit, args=[option])
                return
            outcome = "right" if guesses[name] == scene.right else "wrong"
            words = {"guess": scene.say(guesses[name], t), "answer": scene.say("answer", t)}
            st.markdown(t(f"common.predict.{outcome}", **words), width="stretch")
            again = t("common.predict.again")
            st.button(again, key=f"guess-{name}", on_click=commit, args=[guesses[name]])
