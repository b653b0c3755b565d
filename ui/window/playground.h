#pragma once

#include <QWidget>

class QFrame;

namespace ql {

class ControlBar;
class DeadLetterPanel;
class DetailPanel;
class StagePanel;
struct RunParts;

/// Lays out the stage, its controls, the details and the dead letters.
class Playground : public QWidget {
    Q_OBJECT

public:
    Playground(RunParts& runs, QWidget* parent);

    [[nodiscard]] StagePanel& stage() const { return *stage_; }
    [[nodiscard]] ControlBar& controls() const { return *controls_; }
    [[nodiscard]] DetailPanel& details() const { return *details_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();
    void placeDeadLetters();

    RunParts& runs_;
    StagePanel* stage_;
    ControlBar* controls_;
    DetailPanel* details_;
    DeadLetterPanel* deadLetters_;
    QFrame* deadLetterCard_;
};

} // namespace ql
