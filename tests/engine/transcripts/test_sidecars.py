from engine.transcripts.sidecars import SidecarLocator


def test_find_sidecars_matches_common_naming_conventions(tmp_path):
    (tmp_path / "Subs").mkdir()
    expected_names = [
        "NEWS.SRT",
        "news.en.srt",
        "Subs/news.cc1.srt",
        "news.mp4.vtt",
        "news-transcript.json",
        "news.txt",
    ]
    other_names = ["news.mp4", "news.2.mp4", "news.2.srt", "news2.srt", "news.forced.srt", "news.3.srt"]
    for name in expected_names + other_names:
        (tmp_path / name).touch()
    assert SidecarLocator().find_sidecars(tmp_path / "news.mp4") == [tmp_path / name for name in expected_names]
    assert SidecarLocator().find_sidecars(tmp_path / "news.2.mp4") == [tmp_path / "news.2.srt"]
