def test_concept_statistics_are_computed_from_files_without_footage(storage, cli, tmp_path):
    annotations_path = tmp_path / "annotations.csv"
    rows = [f"shot1_{index},{'sky' if index < 5 else 'animal'}" for index in range(20)]
    annotations_path.write_text("\n".join(["shot,concept", *rows]))
    qrels_path = tmp_path / "qrels.txt"
    qrels_path.write_text("104 0 shot1_0 1\n104 0 shot1_1 1\n104 0 shot1_9 0\n")

    concepts = cli.get_rows("concepts", storage.directory, "--files", annotations_path, qrels_path, "--topic", "104")

    assert {row["concept"]: row["kind"] for row in concepts} == {"sky": "P", "animal": "N"}
