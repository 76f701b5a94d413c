def test_import_annotation_files_imports_every_file(window_driver, tmp_path):
    tag_names = ["First", "Second", "Third"]
    paths = [tmp_path / f"{name}.csv" for name in tag_names]
    for name, path in zip(tag_names, paths, strict=True):
        path.write_text(f"video,start,tag\ncomputing.mp4,1,{name}\n")

    window_driver.workspace.tag_actions.import_annotation_files(paths)
    window_driver.wait_until_idle()
    statistics = window_driver.workspace.library_model.library.concepts.get_statistics(tags_only=True)
    assert sorted(concept.name for concept, _ in statistics.count_shots()) == tag_names
