package study

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"ville/agents/llm"
	"ville/game/study/internal/rating"
	"ville/game/study/internal/result"
	"ville/maps/userfile"
)

// sheetLimit is in bytes, and many times the size of a real sheet.
const sheetLimit = 32 << 20

// verdicts are the rankings of one kind of judge.
type verdicts struct {
	Format   int              `json:"format"`
	Model    string           `json:"model,omitempty"` // empty for ranking sheets
	Rankings []rating.Ranking `json:"rankings"`
}

// Rank reads filled-in copies of a finished study's ranking sheet, one for each
// judge, and writes the report again. They replace any that were read before.
func Rank(dir string, sheets []string) (_ Outcome, err error) {
	if !exists(filepath.Join(dir, manifestFile)) {
		return Outcome{}, fmt.Errorf("%s holds no study; give the folder that ville study wrote", dir)
	}
	f, err := openFolder(dir)
	if err != nil {
		return Outcome{}, err
	}
	defer func() { err = errors.Join(err, f.close()) }()
	records, err := f.finished()
	if err != nil {
		return Outcome{}, err
	}
	items, v := rating.Items(records), verdicts{Format: result.Format}
	for _, path := range sheets {
		data, err := userfile.ReadNamed(path, sheetLimit)
		if err != nil {
			return Outcome{}, fmt.Errorf("%s: %w", path, err)
		}
		rankings, err := rating.ReadSheet(path, data, items)
		if err != nil {
			return Outcome{}, err
		}
		v.Rankings = append(v.Rankings, rankings...)
	}
	if err := f.keep(peopleFile, v); err != nil {
		return Outcome{}, err
	}
	return f.publish(records)
}

// finished is the record of every seed.
func (f *folder) finished() (records []*result.Record, err error) {
	for i := range max(1, f.manifest.Seeds) {
		rec, err := f.record(f.manifest.Design.Seed + uint64(i))
		if err != nil {
			return nil, err
		} else if rec == nil {
			return nil, fmt.Errorf("the study in %s is not finished; run it again first", f.dir)
		}
		records = append(records, rec)
	}
	return records, nil
}

// judge has a model rank what the sheet holds, as blindly as a person would.
func (s *Study) judge(ctx context.Context) error {
	var v verdicts
	if err := s.folder.read(judgeFile, &v); err != nil {
		return err
	} else if v.Model != s.config.Judge {
		v = verdicts{Format: result.Format, Model: s.config.Judge}
	}
	items := rating.Items(s.records)
	items = slices.DeleteFunc(items[:min(len(items), rating.SheetItems)], func(item rating.Item) bool {
		return slices.ContainsFunc(v.Rankings, func(r rating.Ranking) bool { return r.Item == item.ID })
	})
	if s.progress.toJudge(len(items)); len(items) == 0 {
		return nil
	}
	config, err := s.budget.share()
	if err != nil {
		return err
	}
	config.Model = s.config.Judge
	client, err := llm.New(config)
	if err != nil {
		return err
	}
	defer client.Close()
	return s.judgeItems(ctx, client, items, &v)
}

func (s *Study) judgeItems(ctx context.Context, client *llm.Client, items []rating.Item, v *verdicts) error {
	var mu sync.Mutex
	left := len(items)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(s.parallel())
	for _, item := range items {
		group.Go(func() error {
			var texts []string
			for _, a := range item.Answers {
				texts = append(texts, a.Text)
			}
			ranks, err := client.Judge(ctx, string(item.Person.Name)+": "+item.Person.About, item.Answers[0].Question, texts)
			mu.Lock()
			defer mu.Unlock()
			left--
			if s.progress.toJudge(left); errors.Is(err, llm.ErrInvalid) && !s.config.Options.Strict {
				s.config.Warn("one question goes unjudged: " + err.Error())
				return nil
			} else if err != nil {
				return err
			}
			v.Rankings = append(v.Rankings, rating.Ranking{Item: item.ID, Ranks: ranks})
			return errors.Join(s.keepManifest(), s.folder.keep(judgeFile, v))
		})
	}
	return group.Wait()
}
