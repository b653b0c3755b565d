#pragma once

#include <QPushButton>

namespace ql {

class DraftMenu;
class Playground;
struct RunParts;

/// The button with the scenario's name: examples, open, save, settings and export.
class ScenarioMenu : public QPushButton {
    Q_OBJECT

public:
    ScenarioMenu(RunParts& runs, Playground& playground);

    /// A bad file gets a message, and the run stays as it is.
    void open(const QString& path);
    void addBesideSave(QAction* action);
    [[nodiscard]] DraftMenu& drafts() const { return *drafts_; }

private:
    void addExports();
    void showGallery();
    void showSettings();
    void save();
    void refresh();

    RunParts& runs_;
    Playground& playground_;
    DraftMenu* drafts_;
    /// Without its suffix.
    QString fileName_;
};

} // namespace ql
