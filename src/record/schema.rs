//! The JSON Schema, made from the records' own declarations.

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use super::{
    CluesBody, ConvertBody, ExplainBody, GenerateBody, GradeBody, HintBody, LessonRecord, ReadBody,
    Record, SolveBody, StepsBody, TransformBody, VerifyBody, WhyBody,
};

/// The JSON Schema of a line of output. Each command's record is under `$defs`, by its name.
pub fn schema() -> Value {
    let mut generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    let commands = [
        ("solve", Record::<SolveBody>::json_schema(&mut generator)),
        ("grade", Record::<GradeBody>::json_schema(&mut generator)),
        ("explain", Record::<ExplainBody>::json_schema(&mut generator)),
        ("steps", Record::<StepsBody>::json_schema(&mut generator)),
        ("clues", Record::<CluesBody>::json_schema(&mut generator)),
        ("generate", Record::<GenerateBody>::json_schema(&mut generator)),
        ("transform", Record::<TransformBody>::json_schema(&mut generator)),
        ("hint", Record::<HintBody>::json_schema(&mut generator)),
        ("why", Record::<WhyBody>::json_schema(&mut generator)),
        ("verify", Record::<VerifyBody>::json_schema(&mut generator)),
        ("convert", Record::<ConvertBody>::json_schema(&mut generator)),
        ("read", Record::<ReadBody>::json_schema(&mut generator)),
        ("techniques", LessonRecord::json_schema(&mut generator)),
    ];
    let any: Vec<_> =
        commands.iter().map(|(name, _)| json!({"$ref": format!("#/$defs/{name}")})).collect();
    let mut definitions = generator.take_definitions(true);
    definitions.extend(commands.map(|(name, schema)| (name.to_owned(), schema.into())));
    let mut schema = schemars::json_schema!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A record of whydoku, version 1",
        "anyOf": any,
        "$defs": definitions,
    });
    RecursiveTransform(forbid_null).transform(&mut schema);
    schema.into()
}

/// A field with no value is left out, so it is never null, unless its description says that it is.
fn forbid_null(field: &mut Schema) {
    if field.get("description").and_then(Value::as_str).is_some_and(|it| it.contains("null")) {
        return;
    }
    if let Some([kind, null]) = field.get("type").and_then(Value::as_array).map(Vec::as_slice)
        && null == "null"
    {
        field.insert("type".into(), kind.clone());
    }
    if let Some([Value::Object(value), null]) =
        field.get("anyOf").and_then(Value::as_array).map(Vec::as_slice)
        && null["type"] == "null"
    {
        let value = value.clone();
        field.remove("anyOf");
        field.ensure_object().extend(value);
    }
}
