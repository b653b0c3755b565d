#pragma once

#include "core/model/scenario.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace ql {

class NumberField;

/// The outages and timed actions of a scenario. Edits go straight into `scenario`.
class ScriptEditor : public QWidget {
    Q_OBJECT

public:
    explicit ScriptEditor(Scenario& scenario);

private:
    void fillList();
    void chooseKind();
    void add();
    void removeSelected();

    Scenario& scenario_;
    QListWidget* list_;
    NumberField* time_;
    QComboBox* kind_;
    NumberField* value_;
};

} // namespace ql
