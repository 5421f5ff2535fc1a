//! Answers `prompt` and `verify`.

use serde_json::json;
use unriddle_core::{Error, Search, facts};
use unriddle_text::Parse;
use unriddle_text::quiz::{self, Quiz};

use super::Entry;
use super::answer::Subject;
use crate::view::View;
use crate::{Request, Response, Verb};

pub(super) struct Quizzing<P> {
    prompt: fn(&P) -> String,
    verify: fn(&P, &str, &mut Search<'_>) -> Result<(), Error>,
}

impl<P: Parse> Entry<P> {
    pub fn quizzed(mut self: Box<Self>) -> Box<Self>
    where
        P: Quiz,
    {
        self.quizzing = Some(Quizzing { prompt: quiz::prompt, verify: quiz::verify });
        self
    }

    pub(super) fn quiz(
        &self,
        request: &Request,
        subject: &Subject<P>,
        search: &mut Search<'_>,
    ) -> Result<Response, Error> {
        let refusal = || Error::new(format!("{} cannot be set in words", P::KIND.name));
        let quizzing = self.quizzing.as_ref().ok_or_else(refusal)?;
        if request.verb == Verb::Prompt {
            let prompt = (quizzing.prompt)(subject.puzzle());
            let view = || View::of_lines([prompt.clone()]);
            return Ok(subject.response(|| facts([("prompt", json!(prompt))]), view));
        }
        let reply = request.attempt.as_ref().ok_or_else(|| Error::new("there is no reply to verify"))?;
        let fault =
            match (quizzing.verify)(subject.puzzle(), &String::from_utf8_lossy(reply.as_ref()), search) {
                Ok(()) => None,
                Err(error) if error.is_out_of_budget() => return Err(error),
                Err(error) => Some(error.faults()[0].to_string()),
            };
        let line = fault.as_ref().map_or("right".to_owned(), |fault| format!("wrong: {fault}"));
        let keys = || facts([("correct", fault.is_none().into()), ("fault", json!(fault))]);
        let response = subject.response(keys, || View::of_lines([line.clone()]));
        Ok(Response { line: Some(line), is_mistaken: fault.is_some(), ..response })
    }
}
