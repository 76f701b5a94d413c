from engine.api.settings import Settings
from gui.widgets.theme import LIGHT_THEME_COLORS, get_theme_colors


def select_value(combo_box, value):
    combo_box.setCurrentIndex(combo_box.findData(value))


def test_settings_dialog_saves_settings_and_applies_theme(window_driver):
    window_driver.press_keys("Ctrl+,")
    dialog = window_driver.get_visible_dialog()
    select_value(dialog.theme_combo, "light")
    select_value(dialog.language_combo, "fr")
    select_value(dialog.speech_model_combo, "small")
    assert "Whisper small speech model, 969 MB: not on this computer" in dialog.model_status_label.text()

    window_driver.submit_dialog_text("/models")
    assert Settings.load() == Settings(models_folder="/models", theme="light", speech_model="small", language="fr")
    assert get_theme_colors() == LIGHT_THEME_COLORS
    assert len(window_driver.workspace.library_model.videos_by_id) == 2
