//! Joins the code cells of a Jupyter notebook into one source.

use serde::Deserialize;
use serde_json::Value;

use super::code::{Extract, language_of};
use super::magics;
use crate::language::Language;
use crate::results::{CellStart, Omission, Origin, Taken};

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<NotebookCell>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    source: Option<CellText>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellText {
    Whole(String),
    Lines(Vec<String>),
}

impl Notebook {
    /// Colab names only the kernel, and some tools name nothing.
    fn language_label(&self) -> String {
        let places = [
            "/kernelspec/language",
            "/language_info/name",
            "/kernelspec/name",
        ];
        let mut labels = places
            .into_iter()
            .filter_map(|place| self.metadata.pointer(place)?.as_str());
        labels.next().unwrap_or("python").to_lowercase()
    }
}

impl NotebookCell {
    fn code(&self) -> Option<String> {
        if self.cell_type != "code" {
            return None;
        }
        let text = match self.source.as_ref()? {
            CellText::Whole(text) => text.clone(),
            CellText::Lines(lines) => lines.concat(),
        };
        (!text.trim().is_empty()).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
    }
}

pub(in crate::course) fn read(
    json: &str,
    chosen: Option<&'static Language>,
) -> Result<Extract, Omission> {
    let notebook: Notebook =
        serde_json::from_str(json).map_err(|error| Omission::DamagedNotebook {
            text: error.to_string(),
        })?;
    let label = notebook.language_label();
    let kernel = Language::of_kernel(&label);
    let (mut codes, mut written, mut cells, mut line) = (vec![], String::new(), vec![], 1);
    for (number, cell) in (1..).zip(&notebook.cells) {
        let Some(text) = cell.code() else { continue };
        // Each cell gets a heading in the listing, and one line in its place in the code.
        written += &format!("--- cell {number} ---\n");
        written.extend(text.lines().flat_map(|line| [line, "\n"]));
        codes.push(magics::removed(&text, kernel));
        cells.push(CellStart {
            number,
            line: line + 1,
        });
        line += 1 + text.lines().count();
    }
    let taken = Taken::Notebook {
        code_cells: cells.len(),
    };
    let language = language_of(&codes.join("\n"), &label, chosen)?;
    let headed = |(cell, code): (&CellStart, &String)| language.cell_heading(cell.number) + code;
    Ok(Extract {
        language,
        code: cells.iter().zip(&codes).map(headed).collect(),
        origin: Origin {
            taken,
            written,
            cells,
        },
    })
}
