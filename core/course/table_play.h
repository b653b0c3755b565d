#pragma once

#include "core/lab/recording.h"

namespace ql {

/// What one row of a table does on the stage.
struct RowNews {
    enum class Kind : std::uint8_t {
        EmptyList,
        Pushed,
        HandedOver, ///< to the client `other`
        Popped,
        PoppedWithoutBlocking,
        FoundNothing,
        Blocks,
        Counted,
        FreePermits,
        Acquired,
        WaitsForPermit,
        Released,
        PassedOn, ///< to the thread `other`
        ReleasedNothing,
        FreshCounter,
        ProcessAcquired,
        ProcessCrashed,
        ProcessWaits,
        FullRank,
        Promotes, ///< the taxi `other`
        LeavesNoLeader,
        ReturnsToLead,
        ReturnsToFollow,
    };

    Kind kind = Kind::EmptyList;
    WorkerId actor = 0;
    WorkerId other = 0;
    /// Of the order, if the row is about one.
    OrderNumber number = 0;

    bool operator==(const RowNews&) const = default;
};

/// A table on the stage: the situation before its first row, and then after each. A picture's `steps` counts the rows.
class TablePlay final : public lab::Recording {
public:
    /// Long enough to read a caption.
    static constexpr Duration rowLength = std::chrono::seconds{3};

    explicit TablePlay(bool hasLeader) : hasLeader_(hasLeader) {}

    /// The picture loses its clock, and gets the time of its row.
    void add(const RowNews& news, const Snapshot& picture);
    [[nodiscard]] const RowNews& newsOf(const Snapshot& picture) const;

    [[nodiscard]] Snapshot at(Duration time) override;
    [[nodiscard]] Duration length() const override { return rowLength * (std::ssize(pictures_) - 1); }
    [[nodiscard]] Duration stride() const override { return rowLength; }
    [[nodiscard]] bool hasLeader() const override { return hasLeader_; }
    [[nodiscard]] Refusal whyItIsFixed() const override { return Refusal::FollowsATable; }

private:
    std::vector<RowNews> news_;
    std::vector<Snapshot> pictures_;
    bool hasLeader_;
};

} // namespace ql
