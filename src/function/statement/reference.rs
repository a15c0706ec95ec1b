//! A reference is part of the problem, so its declaration may settle what the examples leave open.

use super::{Statement, StatementError, StatementWarning, placeholder_name};
use crate::language::{Binding, Declaration, Submission, convert};
use crate::results::{Ambiguity, Type};

impl Statement {
    /// Takes the parameters' order from the reference, and its types where they hold the examples.
    pub fn fit_to(&mut self, reference: &Submission) -> Result<(), StatementError> {
        let mut signature = self.signature.clone();
        if let Some(leeway) = &mut signature.leeway
            && self.has_bare_answers
        {
            leeway.returns = Some(Ambiguity::Digits);
        }
        let declarations = reference.declarations();
        let mut bindings = declarations
            .iter()
            .filter_map(|it| Some((it, Binding::of_declaration(it, &signature)?)));
        let Some((declaration, binding)) = bindings.next() else {
            if declarations.iter().any(|it| self.takes_the_answer(it)) {
                return Err(StatementError::NoAnswerColumn);
            }
            self.warnings
                .push(StatementWarning::ReferenceDoesNotFit { signature });
            return Ok(());
        };

        let mut fitted = binding.called;
        let declared = declaration.parameters.iter().zip(&binding.sources);
        for (parameter, (declared, &source)) in fitted.parameters.iter_mut().zip(declared) {
            let is_free = self.signature.names().all(|name| name != declared.name);
            if parameter.name == placeholder_name(source) && is_free && !declared.name.is_empty() {
                parameter.name.clone_from(&declared.name);
            }
            parameter.kind = widened(parameter.kind, declared.kind);
        }
        fitted.returns = widened(fitted.returns, declaration.returns);
        for example in &mut self.examples {
            let sources = binding.sources.iter().zip(&fitted.parameters);
            example.arguments = sources
                .map(|(&source, parameter)| convert(&example.arguments[source], parameter.kind))
                .collect();
            example.expected = convert(&example.expected, fitted.returns);
        }
        self.signature = fitted;
        Ok(())
    }

    fn takes_the_answer(&self, declaration: &Declaration) -> bool {
        let last = declaration.parameters.last();
        last.is_some_and(|parameter| parameter.name == self.answer_heading)
    }
}

fn widened(kind: Type, declared: Option<Type>) -> Type {
    let scalar = declared.and_then(|declared| kind.scalar.wider(declared.scalar));
    Type::new(scalar.unwrap_or(kind.scalar), kind.depth)
}
