#pragma once

#include <QPushButton>

namespace ql {

class Playground;
class Workbench;

/// The button with the scenario's name: examples, open, save, settings and export.
class ScenarioMenu : public QPushButton {
    Q_OBJECT

public:
    ScenarioMenu(Workbench& workbench, Playground& playground);

    /// A bad file gets a message, and the run stays as it is.
    void open(const QString& path);

private:
    void addExports();
    void showGallery();
    void showSettings();
    void save();
    void refresh();

    Workbench& workbench_;
    Playground& playground_;
    /// Without its suffix.
    QString fileName_;
};

} // namespace ql
